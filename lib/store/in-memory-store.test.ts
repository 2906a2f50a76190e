import { memoryContract } from '@/lib/testing/memory-contract';
import { storeContract } from '@/lib/testing/store-contract';
import { createInMemoryStore } from './in-memory-store';

storeContract(async () => createInMemoryStore());
memoryContract(async () => createInMemoryStore());
