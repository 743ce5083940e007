import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere on the page, and says whether some are being held over it. */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void) {
  const [hovering, setHovering] = useState(false);
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // `relatedTarget` is set when the drag moves to another element, and null when it leaves the window.
      setHovering(event.type === 'dragleave' ? event.relatedTarget !== null : event.type !== 'drop');
      if (event.type === 'drop') dropped(event.dataTransfer);
    }
    // A cancelled drag may fire no event. The mouse moves again only once it is over, so that ends it.
    const end = () => setHovering(false);

    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, handle, { signal: listening.signal });
    window.addEventListener('mousemove', end, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return hovering;
}
