<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE POWERMART SYSTEM "powrmart.dtd">
<POWERMART REPOSITORY_VERSION ="189.98">
    <REPOSITORY CODEPAGE ="UTF-8" NAME ="REP_MAIN" VERSION ="189">
        <FOLDER NAME ="Benchmarks">
            <SOURCE DATABASETYPE ="XML" DBDNAME ="XML_File" NAME ="customer_orders">
                <XMLINFO>
                    <XMLTEXT TYPE ="ADAPTER" TEXT ="&lt;METASCHEMA&gt;&lt;NAMESPACEINFO NAMESPACE=&quot;&quot; PREFIX=&quot;&quot; ELEMENT-FORM-DEFAULT=&quot;qualified&quot;/&gt;&lt;/METASCHEMA&gt;"/>
                    <XMLTEXT TYPE ="TABLE" TEXT ="&lt;METATABLE&gt;&lt;GROUP GROUPNAME=&quot;X_Customer&quot;&gt;&lt;GROUPSAT&gt;Customers/Customer&lt;/GROUPSAT&gt;&lt;/GROUP&gt;&lt;GROUP GROUPNAME=&quot;X_Order&quot;&gt;&lt;GROUPSAT&gt;Customers/Customer/Order&lt;/GROUPSAT&gt;&lt;COLUMN COLUMN_NAME=&quot;FK_Customer&quot; RELATIONSHIP=&quot;hierarchy&quot;/&gt;&lt;/GROUP&gt;&lt;/METATABLE&gt;"/>
                </XMLINFO>
                <GROUP NAME ="X_Customer" ORDER ="1" TYPE ="OUTPUT"/>
                <GROUP NAME ="X_Order" ORDER ="2" TYPE ="OUTPUT"/>
                <SOURCEFIELD DATATYPE ="integer" FIELDNUMBER ="1" GROUP ="X_Customer" NAME ="XPK_Customer" PRECISION ="19" SCALE ="0" KEYTYPE ="PRIMARY/GENERATED KEY">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE =""/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="int" FIELDNUMBER ="2" GROUP ="X_Customer" NAME ="id" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./@id"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="3" GROUP ="X_Customer" NAME ="Name" PRECISION ="40" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Name"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="4" GROUP ="X_Customer" NAME ="Region" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Region"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="integer" FIELDNUMBER ="5" GROUP ="X_Order" NAME ="XPK_Order" PRECISION ="19" SCALE ="0" KEYTYPE ="PRIMARY/GENERATED KEY">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE =""/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="integer" FIELDNUMBER ="6" GROUP ="X_Order" NAME ="FK_Customer" PRECISION ="19" SCALE ="0" KEYTYPE ="FOREIGN KEY" REFERENCEDTABLE ="customer_orders" REFERENCEDFIELD ="XPK_Customer">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE =""/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="long" FIELDNUMBER ="7" GROUP ="X_Order" NAME ="number" PRECISION ="19" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./@number"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="8" GROUP ="X_Order" NAME ="status" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./@status"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="9" GROUP ="X_Order" NAME ="Product" PRECISION ="24" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Product"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="int" FIELDNUMBER ="10" GROUP ="X_Order" NAME ="Quantity" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Quantity"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="decimal" FIELDNUMBER ="11" GROUP ="X_Order" NAME ="Price" PRECISION ="10" SCALE ="2">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Price"/>
                </SOURCEFIELD>
                <SOURCEFIELD DATATYPE ="date" FIELDNUMBER ="12" GROUP ="X_Order" NAME ="Date" PRECISION ="29" SCALE ="9">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Date"/>
                </SOURCEFIELD>
            </SOURCE>
            <TARGET DATABASETYPE ="Flat File" NAME ="flat_customers">
                <FLATFILE CODEPAGE ="UTF-8" DELIMITED ="YES" DELIMITERS ="," LINESEQUENTIAL ="NO" NULL_CHARACTER ="*" PADBYTES ="1" QUOTE_CHARACTER ="NONE" ROWDELIMITER ="0" SKIPROWS ="0" STRIPTRAILINGBLANKS ="NO"/>
                <TARGETFIELD DATATYPE ="bigint" FIELDNUMBER ="1" KEYTYPE ="NOT A KEY" NAME ="XPK_Customer" NULLABLE ="NULL" PRECISION ="19" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="int" FIELDNUMBER ="2" KEYTYPE ="NOT A KEY" NAME ="id" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="3" KEYTYPE ="NOT A KEY" NAME ="Name" NULLABLE ="NULL" PRECISION ="40" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="4" KEYTYPE ="NOT A KEY" NAME ="Region" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <TABLEATTRIBUTE NAME ="Datetime Format" VALUE ="A  10 yyyy-mm-dd"/>
            </TARGET>
            <TARGET DATABASETYPE ="Flat File" NAME ="flat_orders">
                <FLATFILE CODEPAGE ="UTF-8" DELIMITED ="YES" DELIMITERS ="," LINESEQUENTIAL ="NO" NULL_CHARACTER ="*" PADBYTES ="1" QUOTE_CHARACTER ="NONE" ROWDELIMITER ="0" SKIPROWS ="0" STRIPTRAILINGBLANKS ="NO"/>
                <TARGETFIELD DATATYPE ="bigint" FIELDNUMBER ="1" KEYTYPE ="NOT A KEY" NAME ="XPK_Order" NULLABLE ="NULL" PRECISION ="19" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="bigint" FIELDNUMBER ="2" KEYTYPE ="NOT A KEY" NAME ="FK_Customer" NULLABLE ="NULL" PRECISION ="19" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="bigint" FIELDNUMBER ="3" KEYTYPE ="NOT A KEY" NAME ="number" NULLABLE ="NULL" PRECISION ="19" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="4" KEYTYPE ="NOT A KEY" NAME ="status" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="5" KEYTYPE ="NOT A KEY" NAME ="Product" NULLABLE ="NULL" PRECISION ="24" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="int" FIELDNUMBER ="6" KEYTYPE ="NOT A KEY" NAME ="Quantity" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <TARGETFIELD DATATYPE ="number" FIELDNUMBER ="7" KEYTYPE ="NOT A KEY" NAME ="Price" NULLABLE ="NULL" PRECISION ="10" SCALE ="2"/>
                <TARGETFIELD DATATYPE ="datetime" FIELDNUMBER ="8" KEYTYPE ="NOT A KEY" NAME ="Date" NULLABLE ="NULL" PRECISION ="29" SCALE ="9"/>
                <TABLEATTRIBUTE NAME ="Datetime Format" VALUE ="A  10 yyyy-mm-dd"/>
            </TARGET>
            <MAPPING ISVALID ="YES" NAME ="m_xml_source">
                <TRANSFORMATION NAME ="XSQ_Orders" REF_DBD_NAME ="XML_File" REF_SOURCE_NAME ="customer_orders" TYPE ="XML Source Qualifier">
                    <GROUP NAME ="X_Customer" ORDER ="1" TYPE ="INPUT/OUTPUT"/>
                    <GROUP NAME ="X_Order" ORDER ="2" TYPE ="INPUT/OUTPUT"/>
                    <TRANSFORMFIELD DATATYPE ="bigint" GROUP ="X_Customer" NAME ="XPK_Customer" PORTTYPE ="GENERATED KEY/INPUT/OUTPUT" PRECISION ="19" SCALE ="0" DEFAULTVALUE ="1"/>
                    <TRANSFORMFIELD DATATYPE ="integer" GROUP ="X_Customer" NAME ="id" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" GROUP ="X_Customer" NAME ="Name" PORTTYPE ="INPUT/OUTPUT" PRECISION ="40" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" GROUP ="X_Customer" NAME ="Region" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="bigint" GROUP ="X_Order" NAME ="XPK_Order" PORTTYPE ="GENERATED KEY/INPUT/OUTPUT" PRECISION ="19" SCALE ="0" DEFAULTVALUE ="1"/>
                    <TRANSFORMFIELD DATATYPE ="bigint" GROUP ="X_Order" NAME ="FK_Customer" PORTTYPE ="INPUT/OUTPUT" PRECISION ="19" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="bigint" GROUP ="X_Order" NAME ="number" PORTTYPE ="INPUT/OUTPUT" PRECISION ="19" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" GROUP ="X_Order" NAME ="status" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" GROUP ="X_Order" NAME ="Product" PORTTYPE ="INPUT/OUTPUT" PRECISION ="24" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="integer" GROUP ="X_Order" NAME ="Quantity" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="decimal" GROUP ="X_Order" NAME ="Price" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="2"/>
                    <TRANSFORMFIELD DATATYPE ="date/time" GROUP ="X_Order" NAME ="Date" PORTTYPE ="INPUT/OUTPUT" PRECISION ="29" SCALE ="9"/>
                    <TABLEATTRIBUTE NAME ="Reset" VALUE ="NO"/>
                    <TABLEATTRIBUTE NAME ="Restart" VALUE ="NO"/>
                </TRANSFORMATION>
                <INSTANCE DBDNAME ="XML_File" NAME ="customer_orders" TRANSFORMATION_NAME ="customer_orders" TRANSFORMATION_TYPE ="Source Definition" TYPE ="SOURCE"/>
                <INSTANCE NAME ="XSQ_Orders" TRANSFORMATION_NAME ="XSQ_Orders" TRANSFORMATION_TYPE ="XML Source Qualifier" TYPE ="TRANSFORMATION"/>
                <INSTANCE NAME ="flat_customers" TRANSFORMATION_NAME ="flat_customers" TRANSFORMATION_TYPE ="Target Definition" TYPE ="TARGET"/>
                <INSTANCE NAME ="flat_orders" TRANSFORMATION_NAME ="flat_orders" TRANSFORMATION_TYPE ="Target Definition" TYPE ="TARGET"/>
                <CONNECTOR FROMFIELD ="XPK_Customer" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="XPK_Customer" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="id" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="id" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="Name" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="Name" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="Region" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="Region" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="XPK_Order" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="XPK_Order" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="FK_Customer" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="FK_Customer" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="number" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="number" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="status" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="status" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="Product" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="Product" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="Quantity" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="Quantity" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="Price" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="Price" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="Date" FROMINSTANCE ="customer_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="Date" TOINSTANCE ="XSQ_Orders" TOINSTANCETYPE ="XML Source Qualifier"/>
                <CONNECTOR FROMFIELD ="XPK_Customer" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="XPK_Customer" TOINSTANCE ="flat_customers" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="id" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="id" TOINSTANCE ="flat_customers" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="Name" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="Name" TOINSTANCE ="flat_customers" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="Region" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="Region" TOINSTANCE ="flat_customers" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="XPK_Order" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="XPK_Order" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="FK_Customer" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="FK_Customer" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="number" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="number" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="status" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="status" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="Product" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="Product" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="Quantity" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="Quantity" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="Price" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="Price" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="Date" FROMINSTANCE ="XSQ_Orders" FROMINSTANCETYPE ="XML Source Qualifier" TOFIELD ="Date" TOINSTANCE ="flat_orders" TOINSTANCETYPE ="Target Definition"/>
            </MAPPING>
            <WORKFLOW ISENABLED ="YES" ISVALID ="YES" NAME ="wf_xml_source">
                <TASK NAME ="Start" REUSABLE ="NO" TYPE ="Start"/>
                <SESSION ISVALID ="YES" MAPPINGNAME ="m_xml_source" NAME ="s_xml_source" REUSABLE ="NO">
                    <SESSIONEXTENSION NAME ="XML Reader" SINSTANCENAME ="customer_orders" SUBTYPE ="XML Reader" TRANSFORMATIONTYPE ="Source Definition" TYPE ="READER">
                        <ATTRIBUTE NAME ="Source filename" VALUE ="customer_orders.xml"/>
                        <ATTRIBUTE NAME ="Source filetype" VALUE ="Direct"/>
                    </SESSIONEXTENSION>
                    <ATTRIBUTE NAME ="Enable high precision" VALUE ="NO"/>
                </SESSION>
                <TASKINSTANCE ISENABLED ="YES" NAME ="Start" REUSABLE ="NO" TASKNAME ="Start" TASKTYPE ="Start"/>
                <TASKINSTANCE ISENABLED ="YES" NAME ="s_xml_source" REUSABLE ="NO" TASKNAME ="s_xml_source" TASKTYPE ="Session"/>
                <WORKFLOWLINK CONDITION ="" FROMTASK ="Start" TOTASK ="s_xml_source"/>
            </WORKFLOW>
        </FOLDER>
    </REPOSITORY>
</POWERMART>
