import { report } from './all.js';

console.log(report());
