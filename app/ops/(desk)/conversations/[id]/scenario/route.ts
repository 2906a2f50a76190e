import { staffConversationRoute } from '@/lib/desk/gate';
import { scenarioDownload } from '@/lib/studio/scenarios/save-scenario';

export const GET = staffConversationRoute('operator', scenarioDownload);
