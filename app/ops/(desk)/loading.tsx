import { Empty } from '@/components/ops/page-parts';

export default function Loading() {
  return <Empty title="Loading…" />;
}
