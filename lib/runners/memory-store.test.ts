import { storeContract } from '@/lib/testing/store-contract';
import { createMemoryStore } from './memory-store';

storeContract(async () => createMemoryStore());
