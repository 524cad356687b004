// Takes turns between the two ways of loading the package. Two copies would be out of order.
import { v7 } from 'uuidkit';
import required from './required.cjs';

const ids = Array.from({ length: 2000 }, (_, i) => (i % 2 ? v7() : required.v7()));
console.log(JSON.stringify(ids));
