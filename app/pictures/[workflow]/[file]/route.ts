import { pictureResponse } from '@/lib/server/http/picture';
import { route } from '@/lib/server/http/route';

export const GET = route(
  async ({ request, definitions }, { params }: { params: Promise<{ workflow: string; file: string }> }) =>
    pictureResponse(request, definitions.folders, await params),
);
