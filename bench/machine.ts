import { availableParallelism, cpus, totalmem } from 'node:os';

export const machine = () =>
  `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
