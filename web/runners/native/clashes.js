// libc++'s headers declare more than GCC's do, so a global named `count` may clash only here.

/** Names that GCC declares only for a program that includes one of these headers. */
const DECLARED_BY = [
  {
    names: /^(count|rotate|find|reverse|replace|search|sort|merge|unique|transform|sample)$/,
    headers: /<(algorithm|functional|regex|random|bits\/.*)>/,
  },
  { names: /^(array|function)$/, headers: /<(array|functional|regex|bits\/.*)>/ },
];

/**
 * A header to read first, which includes the program's own with those names hidden.
 * @param {string} source
 * @param {string} messages Of the compiler that refused it.
 * @returns {string} Empty if there is no such clash.
 */
export function headerHidingClashes(source, messages) {
  const includes = (source.match(/^\s*#\s*include\s*<.*>/gm) ?? []).join("\n");
  const clashing = new Set(messages.match(/(?<=reference to ')\w+(?=' is ambiguous)/g));
  const hidden = [...clashing].filter((name) =>
    DECLARED_BY.some(({ names, headers }) => names.test(name) && !headers.test(includes)),
  );
  if (hidden.length === 0) return "";
  const hide = hidden.map((name) => `#define ${name} hidden_${name}`);
  return [...hide, includes, ...hidden.map((name) => `#undef ${name}`), ""].join("\n");
}
