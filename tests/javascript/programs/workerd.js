import { v4, v5 } from 'uuidkit';
import { report } from './all.js';

// Outside a request there is no entropy: names must work, and random ids must throw.
const named = v5('www.example.com', v5.DNS);
let refusal;
try {
  refusal = v4();
} catch (error) {
  refusal = String(error);
}

export default {
  test() {
    console.log(`RESULT ${JSON.stringify({ named, refusal, report: report() })}`);
  },
};
