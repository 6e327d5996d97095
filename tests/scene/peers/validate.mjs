// node validate.mjs FILE.glb: prints the issues that Khronos's validator finds, as JSON.
import { readFileSync } from 'node:fs';
import validator from 'gltf-validator';

const report = await validator.validateBytes(new Uint8Array(readFileSync(process.argv[2])), { maxIssues: 0 });
const { numErrors, numWarnings, messages } = report.issues;
console.log(JSON.stringify({ numErrors, numWarnings, messages: messages.filter(each => each.severity < 2).sort((a, b) => a.severity - b.severity).slice(0, 10) }));
