export * from './extras.js';
export { shareOrder } from './order.js';
export * from './uuid.js';
export type { Precision, Time } from './values.js';
