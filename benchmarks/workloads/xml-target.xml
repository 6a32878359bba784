<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE POWERMART SYSTEM "powrmart.dtd">
<POWERMART REPOSITORY_VERSION ="189.98">
    <REPOSITORY CODEPAGE ="UTF-8" NAME ="REP_MAIN" VERSION ="189">
        <FOLDER NAME ="Benchmarks">
            <SOURCE DATABASETYPE ="Flat File" DBDNAME ="FlatFile" NAME ="regional_customers">
                <FLATFILE CODEPAGE ="MS1252" DELIMITED ="YES" DELIMITERS ="," LINESEQUENTIAL ="NO" NULL_CHARACTER ="*" PADBYTES ="1" QUOTE_CHARACTER ="NONE" ROWDELIMITER ="0" SKIPROWS ="0" STRIPTRAILINGBLANKS ="NO"/>
                <TABLEATTRIBUTE NAME ="Datetime Format" VALUE ="A  10 mm/dd/yyyy"/>
                <SOURCEFIELD DATATYPE ="int" FIELDNUMBER ="1" KEYTYPE ="NOT A KEY" NAME ="CUSTOMER_ID" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="2" KEYTYPE ="NOT A KEY" NAME ="NAME" NULLABLE ="NULL" PRECISION ="40" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="3" KEYTYPE ="NOT A KEY" NAME ="REGION" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
            </SOURCE>
            <SOURCE DATABASETYPE ="Flat File" DBDNAME ="FlatFile" NAME ="recent_orders">
                <FLATFILE CODEPAGE ="MS1252" DELIMITED ="YES" DELIMITERS ="," LINESEQUENTIAL ="NO" NULL_CHARACTER ="*" PADBYTES ="1" QUOTE_CHARACTER ="NONE" ROWDELIMITER ="0" SKIPROWS ="0" STRIPTRAILINGBLANKS ="NO"/>
                <TABLEATTRIBUTE NAME ="Datetime Format" VALUE ="A  10 mm/dd/yyyy"/>
                <SOURCEFIELD DATATYPE ="bigint" FIELDNUMBER ="1" KEYTYPE ="NOT A KEY" NAME ="ORDER_ID" NULLABLE ="NULL" PRECISION ="19" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="int" FIELDNUMBER ="2" KEYTYPE ="NOT A KEY" NAME ="CUSTOMER_ID" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="3" KEYTYPE ="NOT A KEY" NAME ="PRODUCT" NULLABLE ="NULL" PRECISION ="24" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="string" FIELDNUMBER ="4" KEYTYPE ="NOT A KEY" NAME ="STATUS" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="int" FIELDNUMBER ="5" KEYTYPE ="NOT A KEY" NAME ="QTY" NULLABLE ="NULL" PRECISION ="10" SCALE ="0"/>
                <SOURCEFIELD DATATYPE ="number" FIELDNUMBER ="6" KEYTYPE ="NOT A KEY" NAME ="PRICE" NULLABLE ="NULL" PRECISION ="10" SCALE ="2"/>
                <SOURCEFIELD DATATYPE ="datetime" FIELDNUMBER ="7" KEYTYPE ="NOT A KEY" NAME ="ORDER_DATE" NULLABLE ="NULL" PRECISION ="29" SCALE ="9"/>
            </SOURCE>
            <TARGET DATABASETYPE ="XML" NAME ="order_book">
                <FLATFILE CODEPAGE ="UTF-8" DELIMITED ="NO"/>
                <XMLINFO>
                    <XMLTEXT TYPE ="ADAPTER" TEXT ="&lt;METASCHEMA&gt;&lt;NAMESPACEINFO NAMESPACE=&quot;&quot; PREFIX=&quot;&quot; ELEMENT-FORM-DEFAULT=&quot;qualified&quot;/&gt;&lt;/METASCHEMA&gt;"/>
                    <XMLTEXT TYPE ="TABLE" TEXT ="&lt;METATABLE&gt;&lt;GROUP GROUPNAME=&quot;X_Customer&quot;&gt;&lt;GROUPSAT&gt;Customers/Customer&lt;/GROUPSAT&gt;&lt;/GROUP&gt;&lt;GROUP GROUPNAME=&quot;X_Order&quot;&gt;&lt;GROUPSAT&gt;Customers/Customer/Order&lt;/GROUPSAT&gt;&lt;COLUMN COLUMN_NAME=&quot;FK_Customer&quot; RELATIONSHIP=&quot;hierarchy&quot;/&gt;&lt;/GROUP&gt;&lt;/METATABLE&gt;"/>
                    <XMLTEXT TYPE ="SCHEMA" TEXT ="&lt;xsd:schema xmlns:xsd=&quot;http://www.w3.org/2001/XMLSchema&quot;&gt;&lt;xsd:element name=&quot;Customers&quot;&gt;&lt;xsd:complexType&gt;&lt;xsd:sequence&gt;&lt;xsd:element name=&quot;Customer&quot; maxOccurs=&quot;unbounded&quot;&gt;&lt;xsd:complexType&gt;&lt;xsd:sequence&gt;&lt;xsd:element name=&quot;Name&quot; type=&quot;xsd:string&quot;/&gt;&lt;xsd:element name=&quot;Region&quot; type=&quot;xsd:string&quot;/&gt;&lt;xsd:element name=&quot;Order&quot; minOccurs=&quot;0&quot; maxOccurs=&quot;unbounded&quot;&gt;&lt;xsd:complexType&gt;&lt;xsd:sequence&gt;&lt;xsd:element name=&quot;Product&quot; type=&quot;xsd:string&quot;/&gt;&lt;xsd:element name=&quot;Quantity&quot; type=&quot;xsd:int&quot;/&gt;&lt;xsd:element name=&quot;Price&quot; type=&quot;xsd:decimal&quot;/&gt;&lt;xsd:element name=&quot;Date&quot; type=&quot;xsd:date&quot;/&gt;&lt;/xsd:sequence&gt;&lt;xsd:attribute name=&quot;number&quot; type=&quot;xsd:long&quot;/&gt;&lt;xsd:attribute name=&quot;status&quot; type=&quot;xsd:string&quot;/&gt;&lt;/xsd:complexType&gt;&lt;/xsd:element&gt;&lt;/xsd:sequence&gt;&lt;xsd:attribute name=&quot;id&quot; type=&quot;xsd:int&quot;/&gt;&lt;/xsd:complexType&gt;&lt;/xsd:element&gt;&lt;/xsd:sequence&gt;&lt;/xsd:complexType&gt;&lt;/xsd:element&gt;&lt;/xsd:schema&gt;"/>
                </XMLINFO>
                <GROUP NAME ="X_Customer" ORDER ="1" TYPE ="INPUT"/>
                <GROUP NAME ="X_Order" ORDER ="2" TYPE ="INPUT"/>
                <TARGETFIELD DATATYPE ="integer" FIELDNUMBER ="1" GROUP ="X_Customer" NAME ="XPK_Customer" PRECISION ="19" SCALE ="0" KEYTYPE ="PRIMARY/GROUPLINK KEY">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE =""/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="int" FIELDNUMBER ="2" GROUP ="X_Customer" NAME ="id" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./@id"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="3" GROUP ="X_Customer" NAME ="Name" PRECISION ="40" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Name"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="4" GROUP ="X_Customer" NAME ="Region" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Region"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="integer" FIELDNUMBER ="5" GROUP ="X_Order" NAME ="XPK_Order" PRECISION ="19" SCALE ="0" KEYTYPE ="PRIMARY/GROUPLINK KEY">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE =""/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="integer" FIELDNUMBER ="6" GROUP ="X_Order" NAME ="FK_Customer" PRECISION ="19" SCALE ="0" KEYTYPE ="FOREIGN KEY" REFERENCEDTABLE ="order_book" REFERENCEDFIELD ="XPK_Customer">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE =""/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="long" FIELDNUMBER ="7" GROUP ="X_Order" NAME ="number" PRECISION ="19" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./@number"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="8" GROUP ="X_Order" NAME ="status" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./@status"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="string" FIELDNUMBER ="9" GROUP ="X_Order" NAME ="Product" PRECISION ="24" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Product"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="int" FIELDNUMBER ="10" GROUP ="X_Order" NAME ="Quantity" PRECISION ="10" SCALE ="0">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Quantity"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="decimal" FIELDNUMBER ="11" GROUP ="X_Order" NAME ="Price" PRECISION ="10" SCALE ="2">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Price"/>
                </TARGETFIELD>
                <TARGETFIELD DATATYPE ="date" FIELDNUMBER ="12" GROUP ="X_Order" NAME ="Date" PRECISION ="29" SCALE ="9">
                    <FIELDATTRIBUTE NAME ="XML Mapping" VALUE ="./Date"/>
                </TARGETFIELD>
                <TABLEATTRIBUTE NAME ="Duplicate Group Row Handling" VALUE ="Error"/>
                <TABLEATTRIBUTE NAME ="On Commit" VALUE ="Ignore Commit"/>
            </TARGET>
            <MAPPING ISVALID ="YES" NAME ="m_xml_target">
                <TRANSFORMATION NAME ="SQ_regional_customers" REUSABLE ="NO" TYPE ="Source Qualifier">
                    <TRANSFORMFIELD DATATYPE ="integer" NAME ="CUSTOMER_ID" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" NAME ="NAME" PORTTYPE ="INPUT/OUTPUT" PRECISION ="40" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" NAME ="REGION" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                </TRANSFORMATION>
                <TRANSFORMATION NAME ="SQ_recent_orders" REUSABLE ="NO" TYPE ="Source Qualifier">
                    <TRANSFORMFIELD DATATYPE ="bigint" NAME ="ORDER_ID" PORTTYPE ="INPUT/OUTPUT" PRECISION ="19" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="integer" NAME ="CUSTOMER_ID" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" NAME ="PRODUCT" PORTTYPE ="INPUT/OUTPUT" PRECISION ="24" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="string" NAME ="STATUS" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="integer" NAME ="QTY" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="0"/>
                    <TRANSFORMFIELD DATATYPE ="decimal" NAME ="PRICE" PORTTYPE ="INPUT/OUTPUT" PRECISION ="10" SCALE ="2"/>
                    <TRANSFORMFIELD DATATYPE ="date/time" NAME ="ORDER_DATE" PORTTYPE ="INPUT/OUTPUT" PRECISION ="29" SCALE ="9"/>
                </TRANSFORMATION>
                <INSTANCE DBDNAME ="FlatFile" NAME ="regional_customers" TRANSFORMATION_NAME ="regional_customers" TRANSFORMATION_TYPE ="Source Definition" TYPE ="SOURCE"/>
                <INSTANCE NAME ="SQ_regional_customers" REUSABLE ="NO" TRANSFORMATION_NAME ="SQ_regional_customers" TRANSFORMATION_TYPE ="Source Qualifier" TYPE ="TRANSFORMATION">
                    <ASSOCIATED_SOURCE_INSTANCE NAME ="regional_customers"/>
                </INSTANCE>
                <INSTANCE DBDNAME ="FlatFile" NAME ="recent_orders" TRANSFORMATION_NAME ="recent_orders" TRANSFORMATION_TYPE ="Source Definition" TYPE ="SOURCE"/>
                <INSTANCE NAME ="SQ_recent_orders" REUSABLE ="NO" TRANSFORMATION_NAME ="SQ_recent_orders" TRANSFORMATION_TYPE ="Source Qualifier" TYPE ="TRANSFORMATION">
                    <ASSOCIATED_SOURCE_INSTANCE NAME ="recent_orders"/>
                </INSTANCE>
                <INSTANCE NAME ="order_book" TRANSFORMATION_NAME ="order_book" TRANSFORMATION_TYPE ="Target Definition" TYPE ="TARGET"/>
                <CONNECTOR FROMFIELD ="CUSTOMER_ID" FROMINSTANCE ="regional_customers" FROMINSTANCETYPE ="Source Definition" TOFIELD ="CUSTOMER_ID" TOINSTANCE ="SQ_regional_customers" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="NAME" FROMINSTANCE ="regional_customers" FROMINSTANCETYPE ="Source Definition" TOFIELD ="NAME" TOINSTANCE ="SQ_regional_customers" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="REGION" FROMINSTANCE ="regional_customers" FROMINSTANCETYPE ="Source Definition" TOFIELD ="REGION" TOINSTANCE ="SQ_regional_customers" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="ORDER_ID" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="ORDER_ID" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="CUSTOMER_ID" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="CUSTOMER_ID" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="PRODUCT" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="PRODUCT" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="STATUS" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="STATUS" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="QTY" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="QTY" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="PRICE" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="PRICE" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="ORDER_DATE" FROMINSTANCE ="recent_orders" FROMINSTANCETYPE ="Source Definition" TOFIELD ="ORDER_DATE" TOINSTANCE ="SQ_recent_orders" TOINSTANCETYPE ="Source Qualifier"/>
                <CONNECTOR FROMFIELD ="CUSTOMER_ID" FROMINSTANCE ="SQ_regional_customers" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="XPK_Customer" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="CUSTOMER_ID" FROMINSTANCE ="SQ_regional_customers" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="id" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="NAME" FROMINSTANCE ="SQ_regional_customers" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="Name" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="REGION" FROMINSTANCE ="SQ_regional_customers" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="Region" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="ORDER_ID" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="XPK_Order" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="CUSTOMER_ID" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="FK_Customer" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="ORDER_ID" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="number" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="STATUS" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="status" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="PRODUCT" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="Product" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="QTY" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="Quantity" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="PRICE" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="Price" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
                <CONNECTOR FROMFIELD ="ORDER_DATE" FROMINSTANCE ="SQ_recent_orders" FROMINSTANCETYPE ="Source Qualifier" TOFIELD ="Date" TOINSTANCE ="order_book" TOINSTANCETYPE ="Target Definition"/>
            </MAPPING>
            <WORKFLOW ISENABLED ="YES" ISVALID ="YES" NAME ="wf_xml_target">
                <TASK NAME ="Start" REUSABLE ="NO" TYPE ="Start"/>
                <SESSION ISVALID ="YES" MAPPINGNAME ="m_xml_target" NAME ="s_xml_target" REUSABLE ="NO">
                    <SESSIONEXTENSION DSQINSTNAME ="SQ_regional_customers" NAME ="File Reader" SINSTANCENAME ="regional_customers" SUBTYPE ="File Reader" TRANSFORMATIONTYPE ="Source Definition" TYPE ="READER">
                        <ATTRIBUTE NAME ="Source file directory" VALUE ="$PMSourceFileDir"/>
                        <ATTRIBUTE NAME ="Source filename" VALUE ="regional_customers.csv"/>
                    </SESSIONEXTENSION>
                    <SESSIONEXTENSION DSQINSTNAME ="SQ_recent_orders" NAME ="File Reader" SINSTANCENAME ="recent_orders" SUBTYPE ="File Reader" TRANSFORMATIONTYPE ="Source Definition" TYPE ="READER">
                        <ATTRIBUTE NAME ="Source file directory" VALUE ="$PMSourceFileDir"/>
                        <ATTRIBUTE NAME ="Source filename" VALUE ="recent_orders.csv"/>
                    </SESSIONEXTENSION>
                    <SESSIONEXTENSION NAME ="XML Writer" SINSTANCENAME ="order_book" SUBTYPE ="XML Writer" TRANSFORMATIONTYPE ="Target Definition" TYPE ="WRITER">
                        <ATTRIBUTE NAME ="Output filename" VALUE ="order_book.xml"/>
                        <ATTRIBUTE NAME ="Format output" VALUE ="YES"/>
                    </SESSIONEXTENSION>
                    <ATTRIBUTE NAME ="Enable high precision" VALUE ="NO"/>
                </SESSION>
                <TASKINSTANCE ISENABLED ="YES" NAME ="Start" REUSABLE ="NO" TASKNAME ="Start" TASKTYPE ="Start"/>
                <TASKINSTANCE ISENABLED ="YES" NAME ="s_xml_target" REUSABLE ="NO" TASKNAME ="s_xml_target" TASKTYPE ="Session"/>
                <WORKFLOWLINK CONDITION ="" FROMTASK ="Start" TOTASK ="s_xml_target"/>
            </WORKFLOW>
        </FOLDER>
    </REPOSITORY>
</POWERMART>
