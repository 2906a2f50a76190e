export { memoryContract } from './memory-contract';
export { storeContract } from './store-contract';
