import { useEffect, useRef } from 'react';

const NEAR_PX = 40;

/** Keeps the end of the chat in view as it grows, unless the reader has scrolled up. */
export function useStickToBottom() {
  const scroller = useRef<HTMLDivElement>(null);
  const isStuck = useRef(true);

  useEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    let lastTop = element.scrollTop;
    const onScroll = () => {
      const isNearEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_PX;
      // Growth alone leaves the end out of sight too, so only a move upwards lets go.
      if (isNearEnd || element.scrollTop < lastTop) isStuck.current = isNearEnd;
      lastTop = element.scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (isStuck.current) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element);
    observer.observe(element.firstElementChild);
    element.addEventListener('scroll', onScroll);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  }, []);

  function stick() {
    isStuck.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }
  return { scroller, stick };
}
