import { type Destination, describeDestination, notesOn } from "#backend/voter-ballots.ts";
import { type BallotFile, countsIn } from "#domain/voters/ballot-file.ts";
import { FieldNote, TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { StandingCounts } from "./standing-counts.tsx";

type BallotPreviewProps = {
  file: BallotFile;
  /** Missing while the server is asked. */
  destination: Destination | undefined;
  election: string;
  onElection(day: string): void;
};

export function BallotPreview({ file, destination, election, onElection }: BallotPreviewProps) {
  const notes = notesOn(file);
  return (
    <>
      {file.hasStandings ? (
        <StandingCounts counts={countsIn(file)} />
      ) : (
        <p>The file has no ballot columns, so everyone in it is taken to have voted.</p>
      )}
      {notes.length > 0 && (
        <Notice tone={file.problems.length + file.leftOut.length > 0 ? "waiting" : "plain"}>
          <span className="wrap-anywhere">{notes.join(" ")}</span>
        </Notice>
      )}
      {!file.election && (
        <TextField
          type="date"
          label="Election day"
          hint={<FieldNote>Leave it empty for the current election.</FieldNote>}
          value={election}
          onChange={onElection}
        />
      )}
      {destination && (
        <Notice tone={destination.place === "current" ? "plain" : "waiting"}>
          {describeDestination(destination)}
        </Notice>
      )}
    </>
  );
}
