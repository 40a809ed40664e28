import { Link } from "react-router-dom";
import { formatMegabytes } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { mapStore } from "#workspace/offline-map/offline-map.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useSyncSummary } from "#workspace/workspace.ts";
import { type MapStorage, useMapStorage } from "./use-map-storage.ts";

const PAUSES = {
  freed: "The map is not kept on this phone, so it needs signal.",
  "storage-full": "This phone ran out of room, so the map gave way to your contacts.",
  damaged: "The map's download arrived damaged.",
};

function Standing({ storage }: { storage: MapStorage }) {
  const hasSignal = !useSyncSummary()?.problem;
  const { paused, isUpToDate, isUsableOffline, receivedBytes, wantedBytes } = storage;
  if (isUpToDate) return <p>The map works with no signal.</p>;
  if (paused) return <p>{PAUSES[paused]}</p>;

  const what = isUsableOffline ? "more of the map" : "the map for use offline";
  return (
    <div className="grid gap-1">
      <p>
        {hasSignal ? `Downloading ${what}` : `Waiting for signal to download ${what}`}:{" "}
        {formatMegabytes(receivedBytes)} of {formatMegabytes(wantedBytes)}
      </p>
      <ProgressBar label="Map download" percent={(100 * receivedBytes) / wantedBytes} />
    </div>
  );
}

/** Beside the map, for as long as it is not all on the phone. */
export function MapDownloadNotice() {
  const storage = useMapStorage();
  if (!storage || storage.isUpToDate) return null;
  const change = storage.paused && (
    <Button asChild variant="quiet">
      <Link to="/sync">Change</Link>
    </Button>
  );
  return (
    <Notice tone="plain" className="text-sm" action={change}>
      <Standing storage={storage} />
    </Notice>
  );
}

export function MapStorageCard() {
  const storage = useMapStorage();
  const write = useWrite();
  if (!storage) return null;
  const { paused, storedBytes, wantedBytes, basemapBytes, keepsBasemap } = storage;

  return (
    <Card title="Offline map">
      <div className="grid gap-3">
        <div>
          <p className="font-bold">
            {storedBytes > 0 ? `${formatMegabytes(storedBytes)} stored` : "Nothing stored"}
          </p>
          <div className="text-muted">
            <Standing storage={storage} />
          </div>
        </div>
        {basemapBytes !== undefined && (
          <Checkbox
            label={`Keep the street map too (${formatMegabytes(basemapBytes)})`}
            description="Otherwise it is drawn only while there is signal."
            checked={keepsBasemap}
            onChange={(keep) => write.run(() => mapStore.choose({ keepsBasemap: keep }))}
          />
        )}
        <WriteError title="Could not change that" error={write.error} />
        <div className="flex flex-wrap gap-2 *:grow empty:hidden md:*:grow-0">
          {paused && (
            <Button onClick={() => write.run(() => mapStore.choose({ paused: null }))}>
              Download the map ({formatMegabytes(wantedBytes)})
            </Button>
          )}
          {storedBytes > 0 && (
            <Button onClick={() => write.run(() => mapStore.free("freed"))}>Free up space</Button>
          )}
        </div>
      </div>
    </Card>
  );
}
