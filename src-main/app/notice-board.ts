import type { AppState, LogLine } from '@shared/bridge/view';
import type { Message, MessageCode } from '@shared/text/message';
import type { NetLog } from './net-log';

/** Why the player is at no table, as the title screen shows it, with the lines of the log that explain it. */
export class NoticeBoard {
  /** The code of a full table that could be watched. */
  watchCode: string | null = null;
  private notice: Message | null = null;
  private details: LogLine[] = [];
  private afterSerial = 0;

  constructor(private readonly log: NetLog) {}

  /** Only lines that are logged from now on explain the next notice. */
  startDetails(): void {
    this.afterSerial = this.log.lastSerial;
  }

  show(notice: Message): void {
    [this.notice, this.details] = [notice, this.log.since(this.afterSerial, notice)];
  }

  clear(): void {
    this.notice = this.watchCode = null;
  }

  /** For a notice that is no longer true. Any other stays. */
  replace(code: MessageCode, notice: Message): void {
    if (this.notice?.code === code) this.notice = notice;
  }

  view(): Pick<AppState, 'notice' | 'noticeDetails' | 'watchCode'> {
    const { notice, watchCode } = this;
    return { notice, noticeDetails: notice ? this.details : [], watchCode };
  }
}
