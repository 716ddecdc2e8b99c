// Makes a copy of a JavaScript source with calls put in. Every line keeps its number.
"use strict";

/** @typedef {import("acorn").Node & Record<string, any>} Node */
/** Where a call stands: its function's name, and the source of two objects of variables.
 * @typedef {{number: number, line: number, name: string, locals: string, globals: string}} Place */
/** Gives the expression for a place. @typedef {(place: Place) => string} Call */

const LISTS = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;
/** Statements that run something before anything inside them does. */
const ACTS = /^(Expression|For|If|SwitchS|Return|Throw|Break|Continue|Labeled|VariableDeclaration)/;

/** @param {Node} node */
const isFunction = (node) => "params" in node;
/** @param {Node} node */
const lineOf = (node) => node.loc?.start.line ?? 0;

/** In the order of the source. @param {Node} node @returns {Node[]} */
function partsOf(node) {
  const members = Object.values(node).flat();
  return members.filter((member) => member?.type).sort((a, b) => a.start - b.start);
}

/** Those that a pattern declares. @param {Node} pattern @returns {string[]} */
function namesIn(pattern) {
  const target = pattern.id ?? pattern.left ?? pattern.value;
  if (target) return namesIn(target);
  return pattern.type === "Identifier" ? [pattern.name] : partsOf(pattern).flatMap(namesIn);
}

/** `from` is where a variable can first be read. @param {Node[]} path A node, then those around it.
 * @returns {{name: string, scope?: Node, from: number}[]} */
function variablesIn(path) {
  const [node, ...around] = path;
  const isVar = node.kind === "var";
  const scope = around.find((outer) =>
    isVar ? isFunction(outer) || outer.type === "Program" : !outer.type.startsWith("Export"),
  );
  const declared = /^(Variable|Class)Declaration$/.test(node.type) ? namesIn(node) : [];
  return [
    ...declared.map((name) => ({ name, scope, from: isVar ? 0 : node.end })),
    ...(node.params ?? []).flatMap(namesIn).map((/** @type {string} */ name) => {
      return { name, scope: node, from: node.body.start };
    }),
    ...partsOf(node).flatMap((part) => variablesIn([part, ...path])),
  ];
}

/** It fails in a function that is called before the declaration has run, and before `super`.
 * @param {string} name */
const tried = (name) => `${name}:(()=>{try{return ${name}}catch{}})()`;

/**
 * @param {{file: string, source: string}} program
 * @param {typeof import("acorn").parse} parse
 * @param {{atLine?: Call, atTurn?: Call}} calls A turn is one of a loop, or a call of a function.
 */
function instrumented({ file, source }, parse, { atLine, atTurn }) {
  const sourceType = file.endsWith(".mjs") ? "module" : "script";
  const options = { locations: true, allowReturnOutsideFunction: sourceType === "script" };
  /** @type {Node} */
  const top = parse(source, { ecmaVersion: "latest", sourceType, ...options });
  const variables = variablesIn([top]);
  /** By place in the source. @type {string[]} */
  const insertions = [];
  let [places, lastLine] = [0, 0];

  /** @param {number} at @param {string} text */
  const put = (at, text) => (insertions[at] = (insertions[at] ?? "") + text);

  /** @param {Call | undefined} call @param {Node[]} path @param {number} at @param {number} line */
  function callAt(call, path, at, line) {
    const own = path.find(isFunction);
    const inSight = path.flatMap((node) => variables.filter(({ scope }) => scope === node));
    const self = path.some(({ kind }) => kind === "constructor") ? tried("this") : "this:this";
    const [locals, globals] = /** @type {string[][]} */ ([own ? [self] : [], []]);
    for (const [index, { name, scope, from }] of inSight.entries()) {
      const isOwn = !own || path.indexOf(/** @type {Node} */ (scope)) <= path.indexOf(own);
      const isHidden = inSight.findIndex((inner) => inner.name === name) < index;
      if (isHidden || (isOwn && at < from)) continue;
      // A closure over a function's own variables would slow its loops.
      (scope === top ? globals : locals).push(isOwn ? name : tried(name));
    }
    const place = { number: places++, line, name: `:${own?.start ?? ""}` };
    return call?.({ ...place, locals: `{${locals}}`, globals: `{${globals}}` }) ?? "";
  }

  /** A line's first place will do. @param {Node[]} path @param {number} at @param {number} line */
  const lineCall = (path, at, line) =>
    line === lastLine ? "" : callAt(atLine, path, at, (lastLine = line));

  /** The calls that are due before the first node of a path, if any. @param {Node[]} path */
  function callsBefore([node, ...path]) {
    const [parent] = path;
    const [at, line] = [node.start, lineOf(node)];
    const isBody = node === parent.body;
    if (/^(For|While|DoWhile)/.test(parent.type)) {
      const isHead = node === parent.test || node === parent.update || (isBody && !parent.test);
      const head = isHead ? [callAt(atLine, path, at, isBody ? lineOf(parent) : line)] : [];
      if (!isBody) return head;
      return [...head, callAt(atTurn, path, at, line), ...statementCalls(node, path)];
    }
    if (!isBody || !parent.expression) return statementCalls(node, path);
    return [callAt(atTurn, path, at, line), lineCall(path, at, line)];
  }

  /** @param {Node} node @param {Node[]} path Those around it. */
  function statementCalls(node, path) {
    // Nothing may come between a label or an `export` and its statement, or before "use strict".
    const isBound = node.directive || /^(Labeled|Export)/.test(path[0].type);
    return ACTS.test(node.type) && !isBound ? [lineCall(path, node.start, lineOf(node))] : [];
  }

  /** @param {Node[]} path */
  function visit(path) {
    const [node, parent] = path;
    const calls = parent ? callsBefore(path).filter(Boolean) : [];
    const isStatement = /(Statement|Declaration)$/.test(node.type);
    const [open, close] = !isStatement ? "()" : LISTS.test(parent.type) ? ";;" : "{}";
    if (calls.length > 0) put(node.start, `${open}${calls}${isStatement ? ";" : ","}`);
    const isWhole = !parent || (isFunction(parent) && node.type === "BlockStatement");
    const first = isWhole && partsOf(node).find((part) => !part.directive);
    if (first) put(first.start, `;${callAt(atTurn, path, first.start, lineOf(first))};`);
    for (const part of partsOf(node)) visit([part, ...path]);
    const last = first && (parent ? node : node.body.at(-1));
    if (last) put(last.end - (parent ? 1 : 0), `;${lineCall(path, node.end, last.loc.end.line)};`);
    if (calls.length > 0) put(node.end, close);
  }

  visit([top]);
  return `${source}\n`.replace(/./gs, (letter, at) => (insertions[at] ?? "") + letter);
}

module.exports = { instrumented };
