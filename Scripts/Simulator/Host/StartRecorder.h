/// Starts the recorder from Objective-C, so that the self-test covers that way in.
void startRecorder(void);
