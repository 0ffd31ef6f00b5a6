/** Bundled files lie directly in dist/, which is as deep as this one is. */
export const PACKAGE_ROOT = new URL("../../../", import.meta.url);
