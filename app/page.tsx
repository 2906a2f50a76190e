import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import { tabOf } from '@/components/traveler/tab';
import { Branded } from '@/components/ui/brand';
import { brandFor } from '@/lib/server/brand';
import { getRuntime } from '@/lib/server/runtime';
import { StartPage } from './start-page';

async function find({ searchParams }: PageProps<'/'>) {
  await connection();
  const [{ workflow: wanted }, runtime] = [await searchParams, await getRuntime()];
  const { folders } = runtime.definitions;
  const folder = folders.find(({ workflow }) => !wanted || workflow.id === wanted);
  return { folders, folder, brand: brandFor(runtime, folder?.workflow) };
}

export const generateMetadata = async (props: PageProps<'/'>): Promise<Metadata> =>
  tabOf((await find(props)).brand);

export default async function WelcomePage(props: PageProps<'/'>) {
  const { folders, folder = notFound(), brand } = await find(props);
  return (
    <Branded brand={brand}>
      <StartPage
        workflow={folder.workflow}
        cover={folder.cover}
        others={folders.flatMap((other) => (other === folder ? [] : other.workflow))}
      />
    </Branded>
  );
}
