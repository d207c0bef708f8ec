// usage: validate-glb.js FILE. Prints the issues that the Khronos validator reports, and fails on any error or warning.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

validateBytes(new Uint8Array(readFileSync(process.argv[2])), { maxIssues: 0, ignoredIssues: ["NODE_EMPTY"] }).then(({ issues }) => {
  const errorsAndWarnings = issues.messages.filter((issue) => issue.severity <= 1);
  for (const { code, pointer, message } of errorsAndWarnings.slice(0, 20)) {
    console.log(`${code} at ${pointer}: ${message}`);
  }
  console.log(`${issues.numErrors} errors, ${issues.numWarnings} warnings`);
  process.exitCode = errorsAndWarnings.length > 0 ? 1 : 0;
});
