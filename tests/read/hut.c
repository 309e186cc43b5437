#include "hut.h"

#include "support/scratch.h"

#include <stdio.h>

void hut_put(const char *path, const char *schema, int thickness) {
    char text[4096];
    (void)snprintf(
        text, sizeof text,
        "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\n"
        "FILE_NAME('','',(''),(''),'','','');\nFILE_SCHEMA(('%s'));\nENDSEC;\nDATA;\n"
        "/* #9=IFCBUILDINGSTOREY(); isn't one */\n"
        "#1=IFCCARTESIANPOINT((0.,0.,0.));\n#2=IFCAXIS2PLACEMENT3D(#1,$,$);\n"
        "#3=IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-05,#2,$);\n"
        "#4=IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.);\n#5=IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.);\n"
        "#6=IFCUNITASSIGNMENT((#5));\n#7=IFCPROJECT('000000000000000000000p',#90,'',$,$,$,$,(#3),#"
        "6);\n"
        "#8=IFCDIRECTION((0.,0.,1.));\n"
        "#9=IFCCARTESIANPOINT((0.,0.));\n"
        "#10=IFCAXIS2PLACEMENT2D(#9,$);\n"
        "#11=IFCCARTESIANPOINT((500000000.5,5400000000.25,100.));\n"
        "#12=IFCAXIS2PLACEMENT3D(#11,$,$);\n"
        "#13=IFCLOCALPLACEMENT($,#12);\n#14=IFCSITE('000000000000000000000s',#90,'',$,$,#13,$,$,."
        "ELEMENT.,$,$,$,$,$);\n"
        "#15=IFCCARTESIANPOINT((0.,0.,1000.));\n#16=IFCAXIS2PLACEMENT3D(#15,$,$);\n"
        "#17=IFCLOCALPLACEMENT(#13,#16);\n#18=IFCLOCALPLACEMENT(#13,#2);\n"
        "#19=IFCBUILDINGSTOREY('000000000000000000000u',#90,'Ann''s; "
        "\\X2\\00C9\\X0\\tage',$,$,#17,$,$,.ELEMENT.,1000.);\n"
        "#20= "
        "IFCBUILDINGSTOREY('000000000000000000000g',#90,'Caf\\X\\E9',$,$,#18,$,$,.ELEMENT.,0.);\n"
        "#21=IFCRELAGGREGATES('000000000000000000000a',#90,$,$,#7,(#14));\n"
        "#22=IFCRELAGGREGATES('000000000000000000000b',#90,$,$,#14,(#19,#20));\n"
        "#30=IFCRECTANGLEPROFILEDEF(.AREA.,$,#10,4000.,200.);\n"
        "#31=IFCEXTRUDEDAREASOLID(#30,#2,#8,3000.);\n"
        "#32=IFCSHAPEREPRESENTATION(#3,'Body','SweptSolid',(#31));\n"
        "#33=IFCPRODUCTDEFINITIONSHAPE($,$,(#32));\n"
        "#34=IFCWALLSTANDARDCASE('000000000000000000000w',#90,'South wall',$,$,#18,#33,$);\n"
        "#40=IFCRECTANGLEPROFILEDEF(.AREA.,$,#10,1000.,400.);\n"
        "#41=IFCEXTRUDEDAREASOLID(#40,#2,#8,1000.);\n"
        "#42=IFCSHAPEREPRESENTATION(#3,'Body','SweptSolid',(#41));\n"
        "#43=IFCPRODUCTDEFINITIONSHAPE($,$,(#42));\n"
        "#44=IFCOPENINGELEMENT('000000000000000000000o',#90,$,$,$,#17,#43,$);\n"
        "#45=IFCRELVOIDSELEMENT('000000000000000000000v',#90,$,$,#34,#44);\n"
        "#50=IFCRECTANGLEPROFILEDEF(.AREA.,$,#10,1000.,%d.);\n"
        "#51=IFCEXTRUDEDAREASOLID(#50,#2,#8,1000.);\n"
        "#52=IFCSHAPEREPRESENTATION(#3,'Body','SweptSolid',(#51));\n"
        "#53=IFCREPRESENTATIONMAP(#2,#52);\n"
        "#54=IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,#1,$,$);\n#55=IFCMAPPEDITEM(#53,#54);\n"
        "#56=IFCSHAPEREPRESENTATION(#3,'Body','MappedRepresentation',(#55));\n"
        "#57=IFCPRODUCTDEFINITIONSHAPE($,$,(#56));\n#58=IFCWINDOW('000000000000000000000x',#90,$,$,"
        "$,#17,#57,$,$,$);\n"
        "#60=IFCCOLOURRGB($,0.,0.,1.);\n#61=IFCSURFACESTYLERENDERING(#60,0.8,$,$,$,$,$,$,.FLAT.);\n"
        "#62=IFCSURFACESTYLE('glass',.BOTH.,(#61));\n#63=IFCPRESENTATIONSTYLEASSIGNMENT((#62));\n"
        "#64=IFCSTYLEDITEM(#51,(#63),$);\n"
        "#70=IFCRELCONTAINEDINSPATIALSTRUCTURE('000000000000000000000c',#90,$,$,(#34,#58),#20);\n"
        "#90=IFCOWNERHISTORY($,$,$,.NOCHANGE.,$,$,$,0);\nENDSEC;\nEND-ISO-10303-21;\n",
        schema, thickness);
    file_put(path, text);
}
