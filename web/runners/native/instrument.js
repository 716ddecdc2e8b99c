// Makes the copy of a C or C++ source that is sanitized and watched. The copy has the calls of
// instrumented.h put in, and every line keeps its number.
import { parse, partsOf, signatureOf, variablesIn } from "./declarations.js";

/** @typedef {import("./declarations.js").Node} Node */
/** @typedef {import("./declarations.js").Variable} Variable */
/** The function that code stands in, and how many variables are in sight there.
 * @typedef {{name: string, inSight: number}} Scope */

/** The most dimensions of an array that instrumented.h can describe. */
const MOST_RANK = 3;

/** @param {Node} node */
const isStatement = (node) => node.type.is("Statement");

/** The arguments that tell where a variable is, and what. @param {Variable} variable */
function described({ name, rank }, owner = "") {
  const items = Array.from({ length: MOST_RANK + 1 }, (_, i) => owner + name + "[0]".repeat(i));
  const sizes = items.map((item, i) => (i <= rank ? `sizeof(${item})` : 0));
  return `"${name}", (const void*)&${items[0]}, __SNAKE_KIND(${items[rank] ?? items[0]}), ${sizes}`;
}

/** @param {string} source @param {boolean} isC */
export function instrument(source, isC) {
  /** By place in the source. @type {string[]} */
  const insertions = [];
  /** Those that a class has declared, and that have a `this`. @type {Set<string>} */
  const methods = new Set();
  let globals = 0;

  /** @param {number} at @param {string} text */
  const put = (at, text) => (insertions[at] = (insertions[at] ?? "") + text);
  /** @param {Node} node */
  const textOf = (node) => source.slice(node.from, node.to);
  /** @param {Node} node */
  const variablesOf = (node) => variablesIn(node, source);

  /**
   * Puts calls before a statement, if it is sure to be one.
   * @param {Node} node
   * @param {string[]} calls
   */
  function putBefore(node, calls) {
    if (calls.length === 0) return;
    let before = node.prevSibling;
    while (before && /Comment|Directive/.test(before.name)) before = before.prevSibling;
    const isBody = !/^(Compound|Case)Statement$/.test(node.parent?.name ?? "");
    const end = before ? source[before.to - 1] : "{";
    // The second form makes one statement of both, so it may follow a macro such as `FOR(i, n)`.
    if (isBody || (end === ")" && isStatement(node))) {
      put(node.from, ` if (${calls}, 0); else `);
    } else if (";{}".includes(end) || node.parent?.name === "CaseStatement") {
      put(node.from, `${calls};`);
    }
  }

  /** Simple statements on one line are visited as one, as by gdb. @param {Node} node */
  function continuesLine(node) {
    const before = node.prevSibling;
    const isSimple = before?.name === "ExpressionStatement" || before?.name === "Declaration";
    return isSimple && !source.slice(before.from, node.from).includes("\n");
  }

  /** @param {Scope} scope */
  const visit = (scope) => `__SNAKE_VISIT("${scope.name}", ${scope.inSight})`;

  /** Brings variables into sight, and gives the calls that say so.
   * @param {Variable[]} variables @param {Scope} scope */
  function declare(variables, scope) {
    return variables.map((variable) => `__SNAKE_LOCAL(${scope.inSight++}, ${described(variable)})`);
  }

  /** Anything outside functions. @param {Node} node @param {string} owner Its class, if any. */
  function outsideFunctions(node, owner = "") {
    if (node.name === "FunctionDefinition") return inFunction(node, owner);
    if (node.name === "LambdaExpression") return inFunction(node, "");
    if (/^(Struct|Class)Specifier$/.test(node.name)) return inClass(node);
    for (const part of partsOf(node)) outsideFunctions(part, owner);
    const isGlobal =
      node.name === "Declaration" && !owner && !node.matchContext(["TemplateDeclaration"]);
    for (const variable of isGlobal ? variablesOf(node) : []) {
      put(node.to, ` __SNAKE_GLOBAL(${globals++}, ${described(variable)})`);
    }
  }

  /** @param {Node} node */
  function inClass(node) {
    const body = node.getChild("FieldDeclarationList");
    const tag = node.getChild("TypeIdentifier");
    // A tag would take the members of an unnamed one out of the struct around it.
    if (!body || (!tag && !node.nextSibling)) return;
    const name = tag ? textOf(tag) : `__snake_struct_${node.from}`;
    if (!tag) put(body.from, ` ${name} `);
    outsideFunctions(body, name);
    const members = partsOf(body).filter((member) => !member.getChild("static"));
    for (const signature of members.map(signatureOf)) {
      if (signature) methods.add(`${name}::${textOf(partsOf(signature)[0])}`);
    }
    const fields = members
      .filter((member) => member.name === "FieldDeclaration" && !member.getChild("BitfieldClause"))
      .flatMap(variablesOf)
      .map((field) => `__snake_part(${described(field, "__snake_self->")});`);
    if (!isC) return void put(body.to - 1, ` __SNAKE_FIELDS(${fields.join(" ")})`);
    // C has functions only at the top level.
    let outermost = node;
    while (outermost.parent?.parent) outermost = outermost.parent;
    if (outermost.name === "FunctionDefinition") return;
    const end = source.indexOf(";", outermost.to - 1) + 1;
    put(end, ` __SNAKE_FIELDS(${name}, ${fields.join(" ")})`);
  }

  /** Or a lambda. @param {Node} node @param {string} owner */
  function inFunction(node, owner) {
    const body = node.getChild("CompoundStatement");
    if (!body || node.getChild("constexpr") || node.getChild("consteval")) return;
    const signature = signatureOf(node);
    const own =
      signature?.name === "FunctionDeclarator" ? textOf(partsOf(signature)[0]) : "operator()";
    const name = (owner ? `${owner}::${own}` : own).replace(/[\s"]/g, "");
    const isFree = node.getChild("static") || node.matchContext(["FriendDeclaration"]);
    const hasThis = owner ? !isFree : methods.has(name);
    const scope = { name, inSight: hasThis ? 1 : 0 };
    const list = signature?.getChild("ParameterList");
    const calls = declare((list ? partsOf(list) : []).flatMap(variablesOf), scope);
    if (hasThis) calls.unshift("__SNAKE_THIS");
    put(body.from + 1, `__SNAKE_ENTER; ${calls.join("; ")};`);
    inBlock(partsOf(body), scope);
    put(body.to - 1, `;${visit(scope)};`);
  }

  /** Statements in a row. @param {Node[]} nodes @param {Scope} scope */
  function inBlock(nodes, scope) {
    for (const node of nodes) {
      if (node.name === "Declaration") inDeclaration(node, scope);
      else if (node.name === "CaseStatement") inBlock(partsOf(node), scope);
      else if (isStatement(node)) inStatement(node, scope);
      // A macro for a loop, such as `rep(i, n) { ... }`, looks like a function.
      else if (node.name === "FunctionDefinition") inBlock(partsOf(node).slice(-1), scope);
      else outsideFunctions(node);
    }
  }

  /** @param {Node} node @param {Scope} scope */
  function inDeclaration(node, scope) {
    if (!continuesLine(node)) putBefore(node, [visit(scope)]);
    for (const part of partsOf(node)) inExpression(part, scope);
    put(node.to, `${declare(variablesOf(node), scope).join("; ")};`);
  }

  /** @param {Node} node @param {Scope} outer @param {string[]} calls To be made before it. */
  function inStatement(node, outer, calls = []) {
    const scope = { ...outer };
    const parts = partsOf(node);
    const isSilent = /^(Compound|While|Do|Labeled)Statement$/.test(node.name);
    const visits = isSilent || continuesLine(node) ? [] : [visit(scope)];
    putBefore(node, [...calls, ...visits]);
    if (node.name === "CompoundStatement") return inBlock(parts, scope);

    const head = node.getChild("ConditionClause") ?? node;
    const heads = node.name === "ForRangeLoop" ? [node] : head.getChildren("Declaration");
    const declared = declare(heads.flatMap(variablesOf), scope);
    for (const part of parts) {
      if (isStatement(part)) inStatement(part, scope, declared);
      else inExpression(part, scope);
    }
    // A loop's own line is visited again in each round.
    const test =
      /^(While|Do)Statement$/.test(node.name) &&
      parts.find((part) => /^(Condition|Parenthesized)/.test(part.name));
    if (test && heads.length === 0) put(test.from + 1, `${visit(scope)}, `);
    const end = node.name === "ForStatement" && node.getChild(")")?.from;
    const hasStep = end && !source.slice(0, end).trimEnd().endsWith(";");
    if (end) put(end, `${hasStep ? "," : ""} ${visit(scope)}`);
  }

  /** @param {Node} node @param {Scope} scope */
  function inExpression(node, scope) {
    if (/^(LambdaExpression|(Struct|Class)Specifier)$/.test(node.name))
      return outsideFunctions(node);
    const parts = partsOf(node);
    // Each line of a long test is visited by itself.
    const isJoined = node.name === "BinaryExpression" && parts[1]?.name === "LogicOp" && parts[2];
    if (isJoined && source.slice(parts[0].to, parts[2].from).includes("\n")) {
      put(parts[2].from, `(${visit(scope)}, 1) && `);
    }
    for (const part of parts) inExpression(part, scope);
  }

  outsideFunctions(parse(source));
  return `${source}\n`.replace(/./gs, (letter, at) => (insertions[at] ?? "") + letter);
}
