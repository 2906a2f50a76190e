import { staffConversationRoute } from '@/lib/server/ops/gate';
import { scenarioDownload } from '@/lib/server/scenarios/save-scenario';

export const GET = staffConversationRoute('operator', scenarioDownload);
