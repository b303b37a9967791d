import tests from "../playwright.config.js";

export default {
  ...tests,
  testMatch: ["taps.js", "start.js"],
  globalSetup: "../tests/serve.js",
  outputDir: "../test-results",
  workers: 1,
};
