import { interview } from "#campaign/media.ts";
import { interviewTrack } from "#campaign/recordings.ts";
import { interviewTranscript } from "#campaign/transcripts.ts";
import { AudioPlayer } from "#widgets/content/audio-player.tsx";
import { Transcript } from "#widgets/content/transcript.tsx";
import { ArticlePage } from "./article-page.tsx";

export function InterviewPage() {
  return (
    <ArticlePage item={interview}>
      <AudioPlayer track={interviewTrack} />
      <h2 className="headline text-3xl">Transcript</h2>
      <Transcript lines={interviewTranscript} />
    </ArticlePage>
  );
}
