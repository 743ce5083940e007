import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere on the page, and says whether some are being held over it. */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void) {
  const [hovering, setHovering] = useState(false);
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // Leaving one element for another names the other; leaving the window names none.
      setHovering(event.type === 'dragleave' ? event.relatedTarget !== null : event.type !== 'drop');
      if (event.type === 'drop') dropped(event.dataTransfer);
    }
    // A cancelled drag may end without a word, but the mouse only moves again once it is over.
    const end = () => setHovering(false);

    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, handle, { signal: listening.signal });
    window.addEventListener('mousemove', end, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return hovering;
}
