// Bundles the app into dist/app.js and dist/app.css, which the command line puts into each page.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const preactLicence = readFileSync(new URL("LICENSE", import.meta.resolve("preact/package.json")), "utf8");

// The app shares a few pure functions with modules that also import Node's own. Those imports go unused, and are dropped.
const withoutNode = {
  name: "without-node",
  setup: (bundler) => bundler.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false })),
};

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/styles/index.css", out: "app" },
  ],
  outdir: "dist",
  bundle: true,
  minify: true,
  plugins: [withoutNode],
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  banner: { js: `/*! Includes Preact.\n${preactLicence}*/` },
});
