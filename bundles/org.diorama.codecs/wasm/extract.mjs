// Copies the WebAssembly of the installed packages into the bundle's lib folder.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';

mkdirSync('../lib', { recursive: true });
copyFileSync('node_modules/draco3dgltf/draco_decoder_gltf.wasm', '../lib/draco.wasm');
copyFileSync('node_modules/lerc/lerc-wasm.wasm', '../lib/lerc.wasm');

// meshoptimizer holds its builds as text. The decoder starts the one without SIMD if its test for SIMD fails.
const instantiate = WebAssembly.instantiate;
WebAssembly.validate = () => false;
for (const [module, name] of [['decoder', 'meshopt'], ['simplifier', 'simplifier']]) {
  WebAssembly.instantiate = (bytes, imports) => {
    writeFileSync(`../lib/${name}.wasm`, new Uint8Array(bytes));
    return instantiate(bytes, imports);
  };
  await import(`meshoptimizer/${module}`);
}
