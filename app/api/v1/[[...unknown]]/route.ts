import { failure } from '@/lib/server/http/responses';
import { apiRoute } from '@/lib/server/http/route';

const unknown = apiRoute(async () => failure(404, 'not-found', 'There is no such route.'));

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
