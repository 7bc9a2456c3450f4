#import "StartRecorder.h"
@import Foundation;
@import NavTapeRecorder;

void startRecorder(void) { [NavTape start]; }
