/**
 * Fails if the Mini App's page uses a feature that its oldest browsers lack, by MDN's data.
 * TypeScript says what each name in a script refers to, so `list.at` is found and `box.at` is not.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const folder = process.argv[2] ?? "bot/miniapp/static";

const OLDEST = { safari_ios: 15, safari: 15, chrome: 90, webview_android: 90, firefox: 90 };
/** It has to tell the others that they are too old. */
const OLDEST_FOR_BOOT = { safari_ios: 11, safari: 11, chrome: 61, webview_android: 61 };

/** What the page uses where it can, and plays as well without. */
const OPTIONAL = new Set([
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-touch-callout",
  "css.properties.accent-color",
  "css.properties.color-scheme",
  "css.properties.contain",
  "css.properties.cursor",
  "css.properties.overflow.clip",
  "css.properties.overscroll-behavior",
  "css.properties.user-select",
  "css.selectors.focus-visible",
]);

const SYNTAX = {
  "classes.static.initialization_blocks": ts.isClassStaticBlockDeclaration,
  "classes.private_class_fields_in": (node) => node.left && ts.isPrivateIdentifier(node.left),
  "classes.public_class_fields": ts.isPropertyDeclaration,
  "operators.await.top_level": (node) =>
    ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike),
  "operators.nullish_coalescing": (node) => node.kind === ts.SyntaxKind.QuestionQuestionToken,
  "operators.optional_chaining": ts.isOptionalChain,
  "operators.spread.spread_in_object_literals": ts.isSpreadAssignment,
  "statements.try_catch.optional_catch_binding": (node) =>
    ts.isCatchClause(node) && !node.variableDeclaration,
  "regular_expressions.lookbehind_assertion": (node) => isPattern(node, /\(\?<[=!]/),
  "builtins.RegExp.unicodeSets": (node) => isPattern(node, /\/\w*v\w*$/),
};

const isPattern = (node, shape) => ts.isRegularExpressionLiteral(node) && shape.test(node.text);
const lookUp = (path) => path.split(".").reduce((data, key) => data?.[key], mdn)?.__compat;

/** The names of a type and of all that it extends, as MDN has them. */
function lineage(type) {
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/g, "");
  const bases = type.types ?? (type.target ?? type).getBaseTypes() ?? [];
  return [name, ...bases.flatMap(lineage)].filter(Boolean);
}

/** Where MDN may list what a name refers to, if that is the browser's. */
function pathsOf(name, program) {
  const checker = program.getTypeChecker();
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile())))
    return [];
  const owner = name.parent.name === name && name.parent.expression;
  const members = owner
    ? [
        `${owner.getText()}.${name.text}_static`,
        ...lineage(checker.getApparentType(checker.getTypeAtLocation(owner))).map(
          (type) => `${type}.${name.text}`,
        ),
      ]
    : [name.text, `Window.${name.text}`];
  return members.flatMap((member) =>
    ["api", "javascript.builtins", "javascript.builtins.Intl"].map((area) => `${area}.${member}`),
  );
}

function* scriptFeatures(node, program) {
  const paths = Object.keys(SYNTAX).filter((path) => SYNTAX[path](node));
  const found = paths.map((path) => `javascript.${path}`);
  if (ts.isIdentifier(node)) found.push(...pathsOf(node, program));
  if (ts.isCallExpression(node) && node.expression.getText() === "el")
    found.push(`html.elements.${node.arguments[0].text?.split(".")[0]}`);
  const { line } = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart());
  for (const path of found) yield { path, line: line + 1 };
  for (const child of node.getChildren().filter((each) => !ts.isJSDoc(each)))
    yield* scriptFeatures(child, program);
}

/** Where MDN may list a piece of a style sheet. `within` has the rule and declaration round it. */
function stylePaths({ type, name, property, unit }, within) {
  const types = ["", "color.", "image.", "gradient.", "easing-function.", "transform-function."];
  if (type === "Declaration") return [`properties.${property}`];
  const owner = within.declaration?.property ?? "";
  if (type === "Identifier")
    return [owner, owner.replace("place-", "align-")].map((each) => `properties.${each}.${name}`);
  if (type === "Function") return types.map((group) => `types.${group}${name}`);
  if (type === "Atrule") return [`at-rules.${name}`];
  if (type === "Feature") return [`at-rules.media.${name}`];
  if (type === "FeatureRange") return ["at-rules.media.range_syntax"];
  if (type === "NestingSelector" || (type === "Rule" && within.rule)) return ["selectors.nesting"];
  if (type.startsWith("Pseudo")) return [`selectors.${name}`];
  if (/^[dsl]v/.test(unit)) return ["types.length.viewport_percentage_units_dynamic"];
  if (/^cq/.test(unit)) return ["types.length.container_query_length_units"];
  return unit ? [`types.length.${unit}`] : [];
}

function styleFeatures(file) {
  const options = { positions: true, parseCustomProperty: true };
  const found = [];
  css.walk(css.parse(readFileSync(file, "utf8"), options), function (node) {
    for (const path of stylePaths(node, this))
      found.push({ path: `css.${path}`, line: node.loc?.start.line });
  });
  return found;
}

/** The first of the browsers that lacks a feature. One that MDN does not list is lacked by none. */
function lacking(path, oldest) {
  const support = lookUp(path)?.support;
  const has = (browser) =>
    [support[browser]].flat().some(({ version_added, prefix, flags, alternative_name }) => {
      const since = Number.parseFloat(`${version_added}`.replace("≤", ""));
      return since <= oldest[browser] && !(prefix || flags || alternative_name);
    });
  return support && Object.keys(oldest).find((browser) => !has(browser));
}

function report(file, features) {
  const oldest = file.endsWith("/boot.js") ? OLDEST_FOR_BOOT : OLDEST;
  for (const { path, line } of features) {
    const browser = lacking(path, oldest);
    if (!browser || [...OPTIONAL].some((known) => `${path}.`.startsWith(`${known}.`))) continue;
    console.error(`${file}:${line}: ${browser} ${oldest[browser]} lacks ${path}`);
    process.exitCode = 1;
  }
}

const scripts = ts.sys.readDirectory(folder, [".js"]);
const program = ts.createProgram(scripts, {
  allowJs: true,
  target: ts.ScriptTarget.ESNext,
  types: [],
});
program.getTypeChecker(); // gives each node its parent
for (const file of scripts) report(file, scriptFeatures(program.getSourceFile(file), program));
for (const file of ts.sys.readDirectory(folder, [".css"])) report(file, styleFeatures(file));
