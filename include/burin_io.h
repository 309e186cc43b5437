/* burin's files in and out. The conventions are those of burin.h. */
#ifndef BURIN_IO_H
#define BURIN_IO_H

#include "burin.h"
#include "burin/job_files.h"
#include "burin/output.h"
#include "burin/read.h"
#include "burin/write_drawing.h"
#include "burin/write_image.h"

#endif
