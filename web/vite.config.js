import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Puts a compressed copy beside each asset, which games-server sends in its place. */
function gzipAssets() {
  return {
    name: "gzip-assets",
    writeBundle({ dir }) {
      for (const file of readdirSync(`${dir}/assets`).map((name) => `${dir}/assets/${name}`))
        writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    },
  };
}

export default defineConfig({
  // Relative addresses, so that the site runs under any path.
  base: "./",
  build: {
    // The oldest that have the WebAssembly features that Rust uses.
    target: ["chrome96", "safari15", "firefox114"],
    // One sheet keeps its rules in one order, whichever screen is fetched first.
    cssCodeSplit: false,
  },
  // The workers fetch Dou Dizhu's weights only when a call needs them.
  resolve: { alias: [{ find: /^games-sim$/, replacement: "games-sim/light" }] },
  worker: { format: "es" },
  // The engines' package is a link to a folder outside this one.
  server: { fs: { allow: [".", "../crates/games-js"] } },
  plugins: [
    gzipAssets(),
    VitePWA({
      // A new version waits until every tab has closed, so no game is cut short by it.
      injectRegister: false,
      // The system fetches these itself, if the site is put on the Home Screen.
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        // The workers keep these themselves, once they have been needed.
        globIgnores: ["**/weights-*.js"],
        // It answers only for the site's own files, so other pages of the host and `api/` reach the host.
        navigateFallback: null,
        // Apps add their own parameters to a link that is shared.
        ignoreURLParametersMatching: [/./],
        maximumFileSizeToCacheInBytes: 10_000_000,
        clientsClaim: true,
      },
      manifest: {
        name: "斗地主 · UNO",
        short_name: "斗地主",
        lang: "zh-Hans",
        description: "斗地主 · UNO",
        theme_color: "#17594a",
        background_color: "#17594a",
        // These are icon.svg with square corners, which each system rounds in its own way.
        icons: [192, 512].flatMap((size) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
    }),
  ],
});
