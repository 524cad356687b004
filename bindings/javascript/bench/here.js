// Usage: RUNTIME here.js NAME FILTER
import { measure } from './calls.js';

for (const row of measure(process.argv[2], process.argv[3] ?? '')) console.log(row);
