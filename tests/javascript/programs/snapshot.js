// The start of a startup snapshot. Node has no WebAssembly while it builds one.
import { startupSnapshot } from 'node:v8';
import * as main from 'uuidkit';
import * as plain from 'uuidkit/no-wasm';

const make = (from) => Array.from({ length: 100 }, () => [from.v4(), from.v7().slice(-12)]).flat();
make(plain);
try {
  make(main);
} catch (error) {
  if (!String(error).includes('uuidkit/no-wasm')) throw error;
}
startupSnapshot.setDeserializeMainFunction(() =>
  console.log(JSON.stringify([...make(plain), ...make(main)])),
);
