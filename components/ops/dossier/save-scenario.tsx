import { useQuery } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import { Button, buttonClasses } from '@/components/ui/button';
import { Modal } from '@/components/ui/modal';
import { Problem } from '@/components/ui/problem';
import { read } from '@/components/ui/read';
import type { SavedScenario } from '@/lib/studio/scenarios/save-scenario';

/** `path` is the conversation's, at the desk or in the playground. */
export function SaveScenario({ path, label }: { path: string; label: string }) {
  return (
    <Modal
      trigger={
        <Button look="tool">
          <FileDown /> {label}
        </Button>
      }
      title="Save as a scenario"
      description="A test file, with personal details replaced. Other free text stays as it was written, so read it before you share it."
    >
      {() => <Played path={path} />}
    </Modal>
  );
}

function Played({ path }: { path: string }) {
  // Its key is apart from the conversation's, so that it is played once each time that the dialog opens.
  const {
    data: saved,
    isPending,
    isError,
  } = useQuery({
    queryKey: ['scenario', path],
    queryFn: ({ signal }) => read<SavedScenario>(`${path}/scenario?format=json`, signal),
    gcTime: 0,
    retry: false,
  });
  if (isError) return <Problem>The scenario could not be made. Close this and try again.</Problem>;
  return (
    <div role="status" className="space-y-4 text-sm wrap-anywhere">
      {!saved && <p>{isPending ? 'Playing it…' : 'Nothing has been said in this conversation yet.'}</p>}
      {saved && (
        <>
          {saved.isFaithful ? <p>{saved.verdict}</p> : <Problem>{saved.verdict}</Problem>}
          <a
            href={`data:application/yaml;charset=utf-8,${encodeURIComponent(saved.text.toWellFormed())}`}
            download={saved.name}
            className={buttonClasses('solid')}
          >
            <FileDown /> Download
          </a>
        </>
      )}
    </div>
  );
}
