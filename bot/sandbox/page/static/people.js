// The bar at the top: who you are, their language, and one more person.

import { ask, tell } from "./dialogs.js";
import { avatar, badge, h, redraw, symbolButton } from "./dom.js";
import { post } from "./server.js";

const NAME_LENGTH = 64;

export function drawPeople(client) {
  const { me, people, nextName, languages } = client.view;
  const shown = people.with(me.number - 1, { ...me, unread: 0 });
  redraw(document.querySelector("#people"), [shown, me.number], () => [
    ...shown.map((person) => chip(person, client)),
    nextName && symbolButton("add", "+", "Add a person", () => addPerson(client)),
  ]);

  const select = document.querySelector("#language");
  redraw(select, [me.number, me.language], () => options(languages, me.language));
  select.onchange = () => post(`${client.path}/language`, { language: select.value }).catch(report);
}

function chip(person, client) {
  const { name, number, unread } = person;
  const properties = {
    title: name,
    ariaLabel: name,
    ariaPressed: String(number === client.view.me.number),
    onclick: () => client.become(number),
  };
  return h("button.person", properties, avatar(person), h("span.name", {}, name), badge(unread));
}

function options(languages, chosen) {
  return Object.entries(languages).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
}

async function addPerson(client) {
  const { me, nextName, languages } = client.view;
  const name = h("input", { value: nextName, required: true, maxLength: NAME_LENGTH });
  name.pattern = ".*\\S.*";
  name.onfocus = () => name.select();
  const language = h("select", {}, options(languages, me.language));
  const body = [h("label", {}, "Name", name), h("label", {}, "Language", language)];
  if (!(await ask({ title: "Add a person", body, yes: "Add", no: "Cancel" }))) return;
  await post("/people", { name: name.value, language: language.value }).then(
    ({ number }) => client.become(number),
    report,
  );
}

function report(error) {
  tell(error.message);
}
