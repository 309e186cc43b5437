/* An option that cannot be honoured is refused, or at least warned of. A style's options are
 * exempt, since one style serves every format. */
#ifndef JOB_CHECK_H
#define JOB_CHECK_H

#include "job/options/settings.h"

burin_status settings_check(burin_context *context, const settings *asked);

#endif
