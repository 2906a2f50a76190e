import { playgroundRoute } from '@/lib/desk/gate';
import { versionStream } from '@/lib/server/http/streams';

export const GET = playgroundRoute(async ({ engine }, { id }) => versionStream(engine.conversations, id));
