import { staffConversationRoute } from '@/lib/desk/gate';
import { exportTraveler } from '@/lib/traveler/privacy';

export const GET = staffConversationRoute('admin', (call, { traveler }) =>
  exportTraveler(call, traveler, { withNotes: true }),
);
