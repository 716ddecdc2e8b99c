// How console.log prints values. Unlike Node, it never breaks a long array into lines.

const MOST_DEPTH = 2;

/** @param {any} value @param {number} [depth] @returns {string} */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name || "(anonymous)"}]`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);

  const kind = value.constructor?.name ?? "Object";
  if (depth > MOST_DEPTH) return `[${kind}]`;
  /** @param {unknown} inner */
  const show = (inner) => inspect(inner, depth + 1);
  /** @param {string} open @param {string[]} items @param {string} close */
  const list = (open, items, close) =>
    items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
  if (Array.isArray(value)) return list("[", Array.from(value, show), "]");
  if (ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {Uint8Array} */ (value), show);
    return list(`${kind}(${items.length}) [`, items, "]");
  }
  if (value instanceof Set) return list(`Set(${value.size}) {`, Array.from(value, show), "}");
  if (value instanceof Map) {
    const pairs = Array.from(value, (pair) => pair.map(show).join(" => "));
    return list(`Map(${value.size}) {`, pairs, "}");
  }
  const fields = Object.entries(value).map(
    ([key, field]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : show(key)}: ${show(field)}`,
  );
  return list(kind === "Object" ? "{" : `${kind} {`, fields, "}");
}

/** @param {unknown} value */
const plain = (value) => (typeof value === "string" ? value : inspect(value));

/** @type {Record<string, (value: any) => string>} */
const CONVERSIONS = {
  s: plain,
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value)),
  i: (value) => inspect(typeof value === "bigint" ? value : Number.parseInt(value, 10)),
  f: (value) => inspect(Number.parseFloat(value)),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
};

/** @param {unknown[]} values */
export function format(...values) {
  const [pattern, ...rest] = values;
  if (typeof pattern !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = pattern.replace(/%([sdifjoO%])/g, (whole, letter) => {
    if (letter === "%") return "%";
    return rest.length > 0 ? CONVERSIONS[letter](rest.shift()) : whole;
  });
  return [filled, ...rest.map(plain)].join(" ");
}
