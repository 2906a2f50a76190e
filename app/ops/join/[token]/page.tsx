import type { Metadata } from 'next';
import { connection } from 'next/server';
import { join } from '@/app/ops/staff-actions';
import { Join } from '@/components/ops/staff/entrance';
import { getRuntime } from '@/lib/server/runtime';

export const metadata: Metadata = { title: 'Set your password', robots: { index: false } };

export default async function Page({ params }: PageProps<'/ops/join/[token]'>) {
  await connection();
  const { token } = await params;
  return <Join token={token} link={await (await getRuntime()).staff.readLink(token)} join={join} />;
}
