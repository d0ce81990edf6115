// The module that xtask/site writes from each data/words/*/page.ftl.

/** By language code, and then by id. Every language has every id that English has. */
declare const words: Record<string, Record<string, string>>;

export default words;
