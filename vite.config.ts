import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { WARN_IF_TOO_OLD } from "./build/inline-scripts.ts";
import { prerenderPublicPages } from "./build/prerender-plugin.ts";
import { OLDEST } from "./src/browser/oldest.ts";
import { campaign } from "./src/campaign/campaign.ts";

const description = `The field app of ${campaign.name}. It works with no signal.`;

const campaignHead: Plugin = {
  name: "campaign-head",
  transformIndexHtml: () => [
    { tag: "title", children: campaign.appName, injectTo: "head" },
    { tag: "meta", attrs: { name: "description", content: description }, injectTo: "head" },
    { tag: "meta", attrs: { name: "theme-color", content: campaign.themeColor }, injectTo: "head" },
  ],
};

const oldBrowserWarning: Plugin = {
  name: "old-browser-warning",
  transformIndexHtml: () => [
    { tag: "script", children: WARN_IF_TOO_OLD, injectTo: "body-prepend" },
  ],
};

const icons = ["any", "maskable"].flatMap((purpose) =>
  [192, 512].map((size) => ({
    src: `/icons/${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
);

// Apart from the app's own code, so that an update over a weak signal skips them.
const libraries = [
  { name: "react", test: /node_modules.(react|react-dom|scheduler|react-router)[\\/]/ },
  { name: "dexie", test: /node_modules.dexie[\\/]/ },
  { name: "zod", test: /node_modules.zod[\\/]/ },
];

// What the home page shares with other pages. As a dozen tiny files it compresses far worse.
const sitePieces = {
  name: "site",
  test: new RegExp(
    "src.(widgets.content.(.+-(cards?|link|band|amounts)|site-section|transcript|page-meta)" +
      "|backend.(site-server|visitor-calls))\\.|icons.(play|pause|chevron-(left|right))\\.",
  ),
};

// Everything that the first script imports stays together, whatever else needs it too.
const startUp = { name: "start", tags: ["$initial" as const] };

const quietWorkerBuild: Plugin = { name: "quiet", config: () => ({ logLevel: "warn" }) };

export default defineConfig({
  build: {
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    // MapLibre is one piece, of about this many kB, and is loaded only where a map is shown.
    chunkSizeWarningLimit: 1300,
    modulePreload: {
      polyfill: false,
      // Adding a link for each of a page's small files held a slow phone up longer than it saved.
      resolveDependencies: (_file, files, { hostType }) => (hostType === "html" ? files : []),
    },
    rolldownOptions: { output: { codeSplitting: { groups: [...libraries, startUp, sitePieces] } } },
  },
  plugins: [
    react(),
    tailwindcss(),
    campaignHead,
    oldBrowserWarning,
    prerenderPublicPages(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "sw",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      // The default pattern leaves the fonts out. One page serves every route offline.
      injectManifest: {
        globPatterns: ["app.html", "**/*.{js,mjs,css,woff2,svg,png,webp}"],
        // Only the voter import reads it, and that needs the server.
        globIgnores: ["**/zip-towns-*.js"],
        rollupFormat: "iife",
        buildPlugins: { vite: [quietWorkerBuild] },
      },
      manifest: {
        id: "/",
        name: `${campaign.appName}: ${campaign.name}`,
        short_name: campaign.appName,
        description,
        start_url: "/today",
        display: "standalone",
        theme_color: campaign.themeColor,
        background_color: campaign.themeColor,
        icons,
      },
    }),
  ],
});
