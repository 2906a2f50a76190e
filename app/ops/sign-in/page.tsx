import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { signIn } from '@/app/ops/staff-actions';
import { SignIn } from '@/components/ops/staff/entrance';
import { currentMember } from '@/lib/desk/gate';
import { getRuntime } from '@/lib/server/runtime';
import { wayBack } from '@/lib/server/sessions/way-back';

export const metadata: Metadata = { title: 'Sign in', robots: { index: false } };

export default async function Page({ searchParams }: PageProps<'/ops/sign-in'>) {
  const next = wayBack((await searchParams).next);
  if (await currentMember()) redirect(next);
  return <SignIn hasAdmin={await (await getRuntime()).staff.hasAdmin()} signIn={signIn} next={next} />;
}
