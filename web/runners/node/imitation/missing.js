// Stand-ins for the parts of Node that are not here. Editors add imports that are never used, so
// only a use of one is told to the run.
import nodeNames from "built:node-names";

/** @import { Run } from "../../run.js" */

/** @param {Run} run @param {string} name @returns {any} */
export function missing(run, name) {
  /** @returns {never} */
  function used() {
    run.lacks ||= name;
    throw new Error(`${name} is missing`);
  }
  return new Proxy(function () {}, {
    apply: used,
    construct: used,
    get(_, key) {
      if (typeof key === "symbol") used();
      return key === "then" ? undefined : missing(run, `${name}.${key}`);
    },
  });
}

/** The module, with a stand-in for each other member that Node's has.
 * @param {Run} run @param {string} name @param {object} module @returns {any} */
export function completed(run, name, module) {
  return new Proxy(module, {
    get(target, key) {
      if (typeof key !== "string" || key in target) return Reflect.get(target, key);
      return nodeNames[name]?.includes(key) ? missing(run, `${name}.${key}`) : undefined;
    },
  });
}
