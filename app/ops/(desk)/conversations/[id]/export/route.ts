import { staffConversationRoute } from '@/lib/server/ops/gate';
import { exportTraveler } from '@/lib/server/privacy';

export const GET = staffConversationRoute('admin', (call, { traveler }) =>
  exportTraveler(call, traveler, { withNotes: true }),
);
