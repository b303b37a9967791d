import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses, so that the site runs under any path.
  base: "./",
  worker: { format: "es" },
  // The engines' package is a link to a folder outside this one.
  server: { fs: { allow: [".", "../crates/games-js"] } },
  plugins: [
    VitePWA({
      // A new version waits until every tab has closed, so no game is cut short by it.
      injectRegister: "script-defer",
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm}"],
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
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
