// Talking to the sandbox: actions are posted, and the view comes back over a socket.

const NO_SUCH_PERSON = 4404;
const RETRY_MS = 1500;

/** The server's answer. A refusal is thrown, in words that are fit to show. */
export async function post(path, body = {}) {
  const request = { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => null);
  if (!response) throw new Error("The sandbox is not running.");
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Follow one person's view, across restarts of the sandbox. Returns the way to stop. */
export function watch(number, { onView, onLost, onStranger }) {
  let socket, retry;

  function connect() {
    socket = new WebSocket(`ws://${location.host}/people/${number}/live`);
    socket.onmessage = (event) => onView(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === NO_SUCH_PERSON) return onStranger();
      onLost();
      retry = setTimeout(connect, RETRY_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
}
