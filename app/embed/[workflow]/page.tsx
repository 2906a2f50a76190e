import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import { StartPage } from '@/app/start-page';
import { getRuntime } from '@/lib/server/runtime';

export default async function Page({ params }: PageProps<'/embed/[workflow]'>) {
  await connection();
  const { workflows } = (await getRuntime()).conversations;
  return <StartPage workflow={workflows.get((await params).workflow) ?? notFound()} />;
}
